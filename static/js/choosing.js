// A picture is sent as soon as it is chosen, unless it is too large to be worth the wait.

document.addEventListener("change", ({ target: input }) => {
  if (!input.matches(".chooser input") || !input.files.length) return;
  const isTooLarge = input.files[0].size > Number(input.dataset.largest);
  input.form.querySelector(".error").hidden = !isTooLarge;
  if (isTooLarge) return input.form.reset();
  input.labels[0].textContent = "Sending…";
  input.form.requestSubmit();
});
