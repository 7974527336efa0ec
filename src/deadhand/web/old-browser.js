/** Tells a browser that is too old so, in place of a blank page. It is no module, and keeps to the syntax of 2009. */

(function () {
  // toSorted came with Safari 16 and Chrome 110, and :has() with Firefox 121.
  if ("toSorted" in [] && CSS.supports("container-type: size") && CSS.supports("selector(:has(a))")) return;

  var browsers = "Safari 16 (iOS 16), Chrome 110, Firefox 121";
  var lines = [
    ["en", "This browser is too old for Deadhand. Update it, or open the page in one of these or newer: "],
    ["zh-Hans", "此浏览器版本太旧，无法运行 Deadhand。请更新浏览器，或改用以下版本或更新的版本："],
    ["ru", "Этот браузер слишком старый для Deadhand. Обновите его или откройте страницу в одном из этих или новее: "],
  ];

  // Nothing after this script is loaded, so the app cannot start and draw over the message.
  if (window.stop) window.stop();
  var body = document.documentElement.appendChild(document.createElement("body"));
  body.style.cssText = "max-width: 32em; margin: 2em auto; padding: 0 1em; font: 18px/1.5 sans-serif";
  lines.forEach(function (line) {
    var paragraph = body.appendChild(document.createElement("p"));
    paragraph.lang = String(line[0]);
    paragraph.textContent = line[1] + browsers;
  });
})();
