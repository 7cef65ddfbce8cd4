// An old browser must be able to run this, so it is no module and uses no new syntax.

(function () {
  var isNewEnough =
    window.EventSource &&
    // Chrome 120, for nested styles.
    window.URL && URL.canParse &&
    // Safari 17.2, for the same.
    CSS.supports("transition-timing-function", "linear(0, 1)") &&
    // Firefox 125.
    "popover" in HTMLElement.prototype;
  document.getElementById("old-browser").hidden = Boolean(isNewEnough);
})();
