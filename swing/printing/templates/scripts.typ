// The world's writing: which font sets a letter, which way a line runs, and what no font has.

// A font that lacks "ễ" builds it from "ê" and a tilde, and some put the tilde on the next letter.
// So each of those is given only what it holds whole. Typst itself carries DejaVu Sans Mono and
// Libertinus, so Latin, Greek, Cyrillic, Hebrew and Arabic print on a machine with no fonts.
#let only(letters, ..names) = names.pos().map(name => (name: name, covers: regex(letters)))
#let western = "[\\x00-\\u017e\\u0218-\\u021b\\u0400-\\u045f\\u2010-\\u2265]"
#let fallbacks = (
  ..only("\\p{Arabic}", "Noto Naskh Arabic"),
  ..only("[^\\p{Latin}]", "DejaVu Sans Mono"),
  "Libertinus Serif",
)
#let text-font = (..only(western, "Jost"), ..only("\\p{Latin}", "Noto Sans", "Arial"), ..fallbacks)
#let vietnamese = "[\\u01a0\\u01a1\\u01af\\u01b0\\u1ea0-\\u1ef9]"
#let display-font = (..only("[" + western + vietnamese + "]", "League Spartan"), ..text-font)
#let typewriter-font = (
  "Courier Prime",
  ..only("\\p{Latin}", "Courier New", "Noto Sans Mono"),
  ..fallbacks,
)

// Signs that are built from several characters. A font with only one of those would print it alone.
#let joiners = regex("[\\u0300-\\u036f\\u200d\\ufe0f]")
#let accented = regex("[\\p{Latin}\\p{Cyrillic}][\\u0300-\\u036f]{1,4}")
#let joined-emoji = regex(
  "\\p{Emoji}(?:[\\ufe0f\\u20e3\\p{Emoji_Modifier}]|\\u200d\\p{Extended_Pictographic}){1,12}",
)

#let with-signs-whole(body) = {
  show accented: set text(font: ("Noto Sans", "Libertinus Serif"))
  show joined-emoji: set text(font: ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"))
  body
}

#let leftward = "[\\p{L}&&[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}\\p{Adlam}]]"
#let leftward-letter = regex(leftward)
#let leftward-start = regex("^[^\\p{L}\\u200e]*" + leftward)

// The first letter or left-to-right mark decides, as it does in a browser.
#let direction-of(words) = if words.contains(leftward-start) { rtl } else { ltr }

// What no font has comes out as the same box as a character that can never exist.
#let without-a-font(letters) = {
  let outline(letter) = measure(
    text(font: typewriter-font, size: 100pt, top-edge: "bounds", bottom-edge: "bounds", letter),
  )
  let empty-box = outline("\u{10ffff}")
  letters.codepoints().filter(letter => outline(letter) == empty-box)
}

// A letter that cannot be printed cannot be quoted either.
#let kinds-of-letter = (
  Korean: regex("\\p{Hangul}"),
  "Chinese or Japanese": regex("[\\p{Han}\\p{Hiragana}\\p{Katakana}]"),
  Thai: regex("\\p{Thai}"),
  Devanagari: regex("\\p{Devanagari}"),
  emoji: regex("\\p{Emoji}"),
)

#let name-of(letter) = {
  let kind = kinds-of-letter.keys().find(kind => letter.contains(kinds-of-letter.at(kind)))
  if kind == none { "U+" + upper(str(str.to-unicode(letter), base: 16)) } else { kind }
}
