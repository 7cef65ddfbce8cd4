// Setting what a person typed, so that it wraps wherever it must and copies out unchanged.

// The narrowest column holds this many of the widest letter.
#let piece-length = 12
#let longest-real-word = 40

#let awkward-word = regex(
  (
    "[^ \n]{" + str(piece-length + 1) + ",}", // It may be wider than its column.
    "[^ \n]*-[^ \n]*", // PDF readers drop a hyphen that ends a line.
    " [[:punct:]][^ \n]*", // Left alone, a row like ". . . ." never breaks.
  ).join("|"),
)

// An empty box lets a line break. A zero-width space would too, but would be copied out.
// The outer box keeps a real word whole wherever there is room for it.
#let wrappable(word) = {
  let letters = word.clusters()
  let pieces = letters.chunks(piece-length).map(array.join).join(box())
  if letters.len() > longest-real-word { pieces } else { box(pieces) }
}

#let verbatim(words) = {
  // PDF readers take a deep kern for a space.
  set text(kerning: false)
  let words = words.replace("\t", "    ")
  let done = 0
  for found in words.matches(awkward-word) {
    let word = found.text.trim(" ")
    [#words.slice(done, found.end - word.len())#wrappable(word)]
    done = found.end
  }
  [#words.slice(done)]
}
