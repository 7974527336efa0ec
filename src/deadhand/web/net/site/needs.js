/** Opened as a file, a page may load no module, so this plain script says what the site needs. */

if (location.protocol === "file:") {
  const lines = [
    "This site must come from a web server. Put its folder on any static host, or run this in it and open",
    "本站需要通过网页服务器打开。请把文件夹放到任意静态托管上，或在文件夹里运行下面的命令，然后打开",
    "Сайт нужно открывать с веб-сервера. Выложите его папку на любой хостинг или выполните в ней команду и откройте",
  ];
  const notice = document.createElement("main");
  notice.className = "page";
  lines.forEach(function (line) {
    notice.appendChild(document.createElement("p")).textContent = line + " http://localhost:8000";
  });
  notice.appendChild(document.createElement("code")).textContent = "python -m http.server";
  document.body.textContent = "";
  document.body.appendChild(notice);
}
