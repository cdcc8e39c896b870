// What only the browser knows: the theme, the scroll position and the focus.
const askback = (() => {
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  let editor = null;

  function applyTheme() {
    root.dataset.theme = localStorage.theme ?? (systemDark.matches ? "dark" : "light");
    editor?.setTheme(root.dataset.theme === "dark" ? "githubDark" : "githubLight");
  }
  systemDark.addEventListener("change", applyTheme);
  applyTheme();

  document.addEventListener("click", (event) => {
    if (event.target.closest(".theme")) {
      localStorage.theme = root.dataset.theme === "dark" ? "light" : "dark";
      applyTheme();
    } else if (event.target.closest(".fold")) {
      root.classList.toggle("folded");
    } else if (event.target.closest(".more")) {
      log().scrollBy({ top: log().clientHeight * 0.85 });
    }
  });

  // The page is drawn after the browser has looked for the address's anchor.
  addEventListener("load", () => document.getElementById(location.hash.slice(1))?.scrollIntoView());

  const log = () => document.querySelector(".log");
  function markUnread() {
    const box = log();
    if (box) root.classList.toggle("unread", box.scrollHeight - box.scrollTop - box.clientHeight > 40);
  }
  document.addEventListener("scroll", markUnread, { capture: true });

  const focus = (selector) => document.querySelector(selector)?.focus({ preventScroll: true });
  const focusEditor = () => focus(".cm-content");
  const focusReply = () => focus(".composer textarea");
  document.addEventListener("keydown", (event) => {
    if (event.key === "." && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      (event.target.closest(".composer") ? focusEditor : focusReply)();
    }
  });

  return {
    focusEditor,
    async themeEditor(id) {
      const element = getElement(id);
      await element.editorPromise;
      editor = element;
      applyTheme();
      document.querySelector(".cm-content").ariaLabel = "Your code";
    },
    // A long turn is read from its start. An answer in words is not to be typed into the code.
    showLatest(asksInWords) {
      requestAnimationFrame(() => {
        const latest = log().querySelector(".dots") ?? log().querySelector(".exchange:last-child");
        log().scrollTop = latest.offsetTop - 12;
        markUnread();
        const active = document.activeElement;
        if (active === document.body || (asksInWords && active.closest(".cm-content"))) focusReply();
      });
    },
  };
})();
