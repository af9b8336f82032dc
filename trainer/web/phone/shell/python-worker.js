// Runs the trainer's Python. It answers one request at a time, and only once what that changed has been saved.

import { OpenElsewhere, RecordFile } from "./record-file.js";

const ROOT = new URL("app/", location.href);
const [FOLDER, RECORDS] = ["/records", "/records/records.sqlite3"];
const [requests, tabs] = ["requests", "tabs"].map((name) => new BroadcastChannel(`${name} ${ROOT}`));
const file = new RecordFile(`baccarat-trainer ${ROOT.pathname}`);

/** @param {FromPython} news */
const tell = (news) => postMessage(news);

/** @param {string} name */
const fetched = (name) => fetch(new URL(name, location.href));

async function loadPython() {
  const [folder, packages] = [new URL("python/", location.href).href, fetched("python/packages.zip")];
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({
    ...{ indexURL: folder, packageBaseUrl: folder, stdLibURL: `${folder}stdlib.zip` },
    env: { PYTHONPATH: "/packages" },
  });
  pyodide.unpackArchive(await (await packages).arrayBuffer(), "zip", { extractDir: "/packages" });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

/**
 * Has each write to the records noted, and gives a way to see them whole.
 * @param {Pyodide} pyodide
 */
function watchRecords({ FS }) {
  const { node } = FS.lookupPath(RECORDS);
  const { write } = node.stream_ops;
  node.stream_ops = {
    ...node.stream_ops,
    /** @type {(...given: [unknown, unknown, number, number, number]) => number} */
    write(...given) {
      file.noteChange(given[4], given[3]);
      return write(...given);
    },
  };
  return () => node.contents.subarray(0, node.usedBytes);
}

async function start() {
  const loading = loadPython();
  const stored = await file.take().catch(() => Promise.reject("refused"));
  tabs.postMessage("taken");
  tabs.onmessage = () => tell({ stopped: "elsewhere" });
  const [pyodide, pack] = [await loading, await (await fetched("pack.json")).text()];
  const { Phone, create_records: createRecords } = pyodide.pyimport("trainer.web.phone.application");
  pyodide.FS.mkdir(FOLDER);
  if (stored.length) pyodide.FS.writeFile(RECORDS, stored, { canOwn: true });
  else createRecords(FOLDER);
  const records = watchRecords(pyodide); // before Python opens them, and perhaps upgrades them
  if (!stored.length) file.noteChange(0, records().length);
  const phone = Phone(FOLDER, ROOT.pathname.slice(0, -1), pack);

  /** @param {PageRequest} request */
  async function answer({ id, method, path, headers, body }) {
    const [sentHeaders, sentBody] = [pyodide.toPy(headers), pyodide.toPy(body)];
    const reply = phone.respond(method, path, sentHeaders, sentBody);
    const [status, replyHeaders, replyBody, fileName] = reply.toJs();
    for (const each of [reply, sentHeaders, sentBody]) each.destroy();
    const isSaved = await save(records());
    if (fileName) tell({ file: new File([replyBody], fileName) });
    // A page can be read with a full phone, but no answer may seem to have been taken.
    const instead = fileName ? 204 : !isSaved && path.startsWith("/api/") ? 503 : 0;
    requests.postMessage(instead ? { id, status: instead } : { id, status, headers: replyHeaders, body: replyBody });
  }

  let queue = Promise.resolve();
  requests.onmessage = ({ data }) => {
    if ("path" in data) queue = queue.then(() => answer(data)).catch(stop);
  };
  tell({ isNew: !phone.has_owner() });
}

/** @param {Uint8Array} records */
async function save(records) {
  try {
    await file.save(records);
    tell({ isFull: false });
    return true;
  } catch (error) {
    if (error instanceof OpenElsewhere) throw "elsewhere";
    tell({ isFull: true });
    return false;
  }
}

/** @param {unknown} why */
function stop(why) {
  if (typeof why !== "string") console.error(why);
  tell({ stopped: String(why) });
}

start().catch(stop);
