// Setting what a person typed, so that it wraps wherever it must and copies out unchanged.

#import "scripts.typ": direction-of, joiners, leftward-letter, with-signs-whole

// The narrowest column holds this many of the widest letter.
#let piece-length = 12
#let longest-real-word = 40
// In bytes. Thousands of accents on one letter are more than Typst can lay out.
#let longest-real-piece = 500
// More lines than this are a list, which is cheaper to set as one paragraph.
#let most-paragraphs = 1000

#let awkward-word = regex(
  (
    "[^ \n]{" + str(piece-length + 1) + ",}", // It may be wider than its column.
    "[^ \n]*-[^ \n]*", // PDF readers drop a hyphen that ends a line.
    " [[:punct:]][^ \n]*", // Left alone, a row like ". . . ." never breaks.
    " \\p{P}+\\B[^ \n]*", // Nor does a row of long dashes or guillemets.
  ).join("|"),
)

#let opening-marks = "[\\p{Ps}\\p{Pi}¡¿]"
#let opening-mark = regex(opening-marks)

// Letters that may have no break among them. A space gives none after "(" or before ".".
#let unbroken-run = regex(
  "(?:" + opening-marks + " +|[^ \n]| \\B){" + str(piece-length + 1) + ",}",
)

// An empty box lets a line break. A zero-width space would too, but would be copied out.
// Between a bracket and a stop it takes two, since each of those clings to its neighbour.
#let in-pieces(letters) = {
  // Arabic letters join, and are narrow, so no real word of them is cut.
  let length = if letters.contains(leftward-letter) { 2 * piece-length } else { piece-length }
  let chunked(signs) = signs.chunks(length).map(array.join)
  let bounded(piece) = {
    if piece.len() > longest-real-piece { chunked(piece.codepoints()) } else { piece }
  }
  let pieces = chunked(letters.clusters()).map(bounded).flatten()
  for piece in pieces.slice(0, -1) {
    let clings = piece.trim(" ").ends-with(opening-mark)
    [#piece#box()#if clings { box() }]
  }
  [#pieces.last()]
}

// The outer box keeps a real word whole wherever there is room for it.
#let wrappable(found) = {
  let word = found.trim(" ")
  let pieces = in-pieces(word)
  if found.starts-with(" ") { [#" "] }
  if word.clusters().len() > longest-real-word { pieces } else { box(pieces) }
}

#let mended(words, pattern, mend) = {
  // PDF readers take a deep kern for a space.
  set text(kerning: false)
  let words = words.replace("\t", "    ")
  show: if words.contains(joiners) { with-signs-whole } else { body => body }
  let done = 0
  for found in words.matches(pattern) {
    [#words.slice(done, found.start)#mend(found.text)]
    done = found.end
  }
  [#words.slice(done)]
}

// Boxes cost time and memory. A text with far more awkward words than real writing has gets
// only the breaks that keep it on the page. So does one that changes direction, since a box has
// none, and would land at the wrong end of its phrase.
#let setter-for(words) = {
  let is-crowded = words.split(awkward-word).len() > 50 + words.len() / 50
  if is-crowded or words.contains(leftward-letter) {
    line => mended(line, unbroken-run, in-pieces)
  } else {
    line => mended(line, awkward-word, wrappable)
  }
}

// Each typed line runs its own way.
#let verbatim(words) = {
  let set-line = setter-for(words)
  if not words.contains(leftward-letter) { return set-line(words) }
  let directed(line) = text(dir: direction-of(line), set-line(line))
  let lines = words.split("\n")
  if lines.len() == 1 or lines.len() > most-paragraphs { return directed(words) }
  for line in lines {
    block(width: 100%, below: 0.52em, if line == "" { v(0.7em) } else { directed(line) })
  }
}
