"""A joined script does what its modules do."""

import json
import re
from pathlib import Path

import pytest

from harness.node import node
from tilerummy.server.http.bundle import join_modules
from tilerummy.server.http.release import Release, client_files

MODULES = {
    "a/main.js": """/** Not `import "./gone.js"`. */
import {
  count as counted,
  next,
} from "../b/again.js";
import * as counter from "../b/counter.js";

// Every way to a module leads to the same one.
next();
counter.step();
const place = import.meta.url.split("/").slice(-2).join("/");
import("../b/counter.js").then((late) => console.log(late.step(), counted(), place, "// kept"));
""",
    "b/again.js": """export { count, step as next } from "./counter.js";\n""",
    "b/counter.js": """let steps = 0;
export const count = () => steps;
export function step() {
  return ++steps;
}
""",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_form_of_import_and_export(tmp_path, line_end):
    files = {path: text.replace("\n", line_end).encode() for path, text in MODULES.items()}
    script = tmp_path / "bundle.mjs"
    script.write_bytes(join_modules("a/main.js", files))
    assert node(script) == "3 3 a/main.js // kept\n"


@pytest.mark.parametrize("line", ["export let a = 1;", "export default 1;", 'import a from "./a";'])
def test_a_form_that_would_change_its_meaning_is_refused(line):
    with pytest.raises(ValueError, match=r"main\.js: only named imports"):
        join_modules("main.js", {"main.js": line.encode()})


def test_no_module_of_the_client_loses_or_gains_anything():
    files = client_files()
    modules = []
    for path in (path for path in files if path.endswith(".js")):
        bundle = join_modules(path, files).decode()
        modules.append(
            [path, files[path].decode(), bundle[bundle.index(f'$modules["{path}"] =') :]]
        )
    assert len(modules) > 100
    node(Path(__file__).with_name("compare-bundles.js"), stdin=json.dumps(modules))


def test_a_server_s_pages_hold_none_of_the_app():
    release = Release(client_files())
    scripts = b"".join(release.read(path) for path in release.paths if path.endswith(".bundle.js"))
    modules = re.findall(
        rb'^\$modules\["((?:app|backend/device)/[^"]+)"\] =', scripts, re.MULTILINE
    )
    assert set(modules) == {b"app/index.js"}


def test_no_sheet_links_a_file_which_joining_would_move():
    sheets = {path: text for path, text in client_files().items() if path.endswith(".css")}
    link = re.compile(rb'url\((?!"data:)|@import')
    assert [path for path, text in sheets.items() if link.search(text)] == []
