// Changes every field and fold. It fires no events, so nothing is sent.

const fields = () => [...document.querySelectorAll("main :is(input, textarea, select):enabled")].filter(
  (field) => !["hidden", "file"].includes(field.type) && !field.readOnly,
);

window.meddle = async () => {
  for (const fold of document.querySelectorAll("main details:not([open]) > summary")) fold.click();
  // A fold for writing gives its box the focus a moment after it opens.
  await new Promise((resolve) => setTimeout(resolve));
  for (const field of fields()) {
    if (field.type === "checkbox") field.checked = !field.checked;
    else if (field.type === "radio") field.checked = true;
    else if (field.options) field.selectedIndex = field.options.length - 1;
    else field.value = { number: "77", date: "1967-03-14", "datetime-local": "1967-03-14T04:30" }[field.type] ?? "Unsent";
  }
  const last = fields().findLast((field) => field.checkVisibility());
  last?.focus();
  if (last?.type === "textarea") last.setSelectionRange(2, 4);
  return stateOfPage();
};

window.stateOfPage = () => {
  const focused = document.activeElement;
  const states = fields().map((field, nth) => [`${nth} ${field.name}`, `${field.value} ${field.checked}`]);
  return {
    ...Object.fromEntries(states),
    folds: [...document.querySelectorAll("main details")].map((fold) => fold.open),
    focus: [fields().indexOf(focused), focused.selectionStart, focused.selectionEnd],
    place: focused === document.body ? scrollY : Math.round(focused.getBoundingClientRect().top / 4),
  };
};
