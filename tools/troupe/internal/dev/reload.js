// Reloads the page for a new build, and shows why one failed.
{
  const loaded = document.currentScript.dataset.build;
  const notice = document.createElement("pre");
  notice.id = "troupe-problem";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 0 0; z-index: 2000; max-height: 60%; margin: 0; padding: 16px 20px;
    overflow: auto; border-top: 4px solid #e9735a; background: #0b0c14f0; color: #f4d7cf;
    font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap`;
  let builds;
  // A hidden tab lets go, since a browser has only six connections for each server.
  const attend = () => {
    builds?.close();
    if (document.hidden) return;
    builds = new EventSource(".troupe/builds");
    builds.onmessage = (event) => {
      const { id, problem } = JSON.parse(event.data);
      if (id !== loaded) location.reload();
      notice.textContent = problem;
      if (problem) document.body.append(notice);
      else notice.remove();
    };
  };
  document.addEventListener("visibilitychange", attend);
  attend();
}
