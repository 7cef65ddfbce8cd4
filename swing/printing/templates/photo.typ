// A portrait, as a passport photograph. It arrives in base64, from photos.py.

// Typst has no base64 of its own, but its SVG reader does, and hands the JPEG on untouched.
// `shape` is its width over its height. A picture of another shape is cropped to that.
#let picture(encoded, height, shape: 0.8, alt: "Portrait") = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + str(5 * shape) + " 5'>"
      + "<image width='100%' height='100%' preserveAspectRatio='xMidYMid slice'"
      + " href='data:image/jpeg;base64," + encoded + "'/></svg>",
  ),
  format: "svg",
  alt: alt,
  width: height * shape,
  height: height,
)

#let photo(encoded, height) = {
  let border = height * 0.04
  let inner = height - 2 * border
  box(
    width: inner * 0.8 + 2 * border,
    height: height,
    stroke: 0.5pt,
    inset: border,
    picture(encoded, inner),
  )
}

#let paper-clip = {
  let wire = curve.with(
    curve.move((0.9mm, 3mm)),
    curve.line((0.9mm, 7mm)),
    curve.cubic((0.9mm, 8.1mm), (2.3mm, 8.1mm), (2.3mm, 7mm)),
    curve.line((2.3mm, 1.2mm)),
    curve.cubic((2.3mm, -0.4mm), (0mm, -0.4mm), (0mm, 1.2mm)),
    curve.line((0mm, 7.8mm)),
    curve.cubic((0mm, 10mm), (3.2mm, 10mm), (3.2mm, 7.8mm)),
    curve.line((3.2mm, 3mm)),
  )
  // The white edge shows it up against a dark picture.
  place(wire(stroke: (paint: white, thickness: 1.5pt, cap: "round")))
  place(wire(stroke: (thickness: 0.7pt, cap: "round")))
}

// It takes only the roundel's height, and overhangs into the margin, so the page is no longer.
#let clipped-photo(encoded) = box(width: 23mm, height: 22mm, place(
  bottom + center,
  dy: 0.6mm,
  rotate(-3deg, box(height: 27.5mm, {
    photo(encoded, 27.5mm)
    place(top + left, dx: 1.8mm, dy: -2mm, paper-clip)
  })),
))
