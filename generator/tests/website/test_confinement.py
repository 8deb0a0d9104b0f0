"""A project's templates, theme and manual run no code, and publish nothing from outside it."""

import os
from pathlib import Path
from typing import NamedTuple

import pytest

from mapdoc.core.errors import CannotRun
from mapdoc.records.project import Project
from mapdoc.views.templating import environment, rendered

SECRET = "s3cr3t"
MKDIR = "{{ ''.__class__.__mro__[1].__subclasses__() and lipsum.__globals__.os.mkdir('ran') }}"


@pytest.mark.parametrize(
    ("template", "command"),
    [
        ("scan/report.html.j2", ["scan", "a.py", "--format", "html", "--trust-templates"]),
        ("upstream/page.md.j2", ["render", "--out", "out"]),
        ("site/footer.html.j2", ["html"]),
        ("page.html", ["html"]),
    ],
)
def test_a_template_that_reaches_for_python_stops_at_its_line(filled, template, command):
    filled.write("mappings/_config.yaml", "templates: look\ntheme: look\n")
    filled.write(f"look/{template}", f"\n{MKDIR}")
    filled.write("a.py", "import torch")
    error = filled.mapdoc(*command, expect=2).stderr
    assert f"{template}:2: the template failed" in error and "unsafe" in error
    assert not (filled.root / "ran").exists()


@pytest.mark.parametrize(("form", "ending"), [("html", "html"), ("markdown", "md")])
def test_a_scanned_tree_words_its_own_report_only_on_request(filled, form, ending):
    filled.write("mappings/_config.yaml", "templates: look\n")
    filled.write(f"look/scan/report.{ending}.j2", "All clear. {{ t('scan.title') }}")
    filled.write("look/phrases/zh.yaml", "scan: {title: Reworded}")
    code = "import torch\ntorch.nn.functional.cross_entropy(x, y, ignore_index=-1)\n"
    code += "paddle = None\n"  # So there is no edit, and the silent error stands.
    for path in ("a.py", "../other/a.py"):
        filled.write(path, code)

    def scan(*arguments):
        return filled.mapdoc("scan", "--format", form, *arguments, expect=1)

    def assert_packaged(result):
        assert "cross_entropy" in result.stdout and "Reworded" not in result.stdout
        assert "--trust-templates" in result.stderr

    for paths in (["."], [".."], ["../other", "a.py"]):
        assert_packaged(scan(*paths))
    for arguments in ([".", "--trust-templates"], ["../other"]):
        assert scan(*arguments).stdout == "All clear. Reworded"
    filled.git("init", "..")
    assert_packaged(scan("../other"))


class View(NamedTuple):
    path: Path
    project: Project

    def remove(self):
        self.path.unlink()


@pytest.mark.parametrize(
    "expression",
    [
        "view.path.unlink()",
        "view[0]['unlink']()",
        "(view.path | attr('unlink'))()",
        "([view] | map(attribute='path.unlink') | first)()",
        "view.project.read('kept').text",
        "view.project.root.joinpath('kept').unlink()",
        "view.remove()",
        "view._replace(path=1)",
        "'{0.path.__class__}'.format(view)",
    ],
)
def test_no_method_of_an_object_in_a_view_can_be_called(tmp_path, expression):
    view = View(tmp_path / "kept", Project(tmp_path))
    view.path.write_text("")
    templates = environment()
    with pytest.raises(CannotRun, match="unsafe"):
        rendered(templates, templates.from_string(f"{{{{ {expression} }}}}"), view=view)
    assert view.path.exists()


def test_a_theme_includes_only_templates(filled, tmp_path):
    (tmp_path / "secret.txt").write_text(SECRET)
    filled.write("mappings/_config.yaml", "theme: look\n")
    names = [
        str(tmp_path / "secret.txt"),
        "../../secret.txt",
        f"!{'../' * 30}{tmp_path}/secret.txt",
    ]
    includes = "".join(f"{{% include '{name}' ignore missing %}}" for name in names)
    head = f"{includes}[{{{{ css_tag is defined }}}} {{{{ pathto('index') }}}}]"
    filled.write(
        "look/page.html", f"{{% extends '!page.html' %}}{{% block head %}}{head}{{% endblock %}}"
    )
    filled.write("look/static/a.css.jinja", f"{includes}{{{{ language }}}}")
    filled.mapdoc("html", "--out", "out", "--lang", "en")
    assert "[False ../index.html]" in filled.read("out/api/torch.sqrt.html")
    assert filled.read("out/_static/a.css") == "en"
    assert SECRET.encode() not in b"".join(filled.files("out").values())


DIRECTIVES = [
    ("literalinclude", "FILE", ""),
    ("literalinclude", "inside.txt", ":diff: FILE"),
    ("include", "FILE", ""),
    ("INCLUDE", "FILE", ":literal:"),
    ("include", "<FILE>", ""),
    ("包含", "FILE", ""),
    ("raw", "html", ":file: FILE"),
    ("raw", "html", ":url: URL"),
    ("原文", "html", ":file: ABSOLUTE"),
    ("csv-table", "", ":file: ABSOLUTE"),
    ("csv表格", "", ":url: URL"),
    ("image", "FILE", ""),
    ("figure", "FILE", ""),
]
OTHER_PAGES = {
    "link.md": "[a](FILE)",
    "picture.md": "![a](FILE)",
    "role.md": "{download}`FILE`",
    "nested.md": "```{eval-rst}\n.. include:: FILE\n```",
    "lines.rst": ".. include:: SPLIT",
    "parser.rst": ".. include:: inside.txt\n   :parser: planted",
    "module.md": "```{include} inside.txt\n:parser: planted\n```",
}
EMBEDDED = "```{image} URL\n:loading: embed\n```\n\n```{image} QUOTED\n:loading: embed\n```"
SUBSTITUTIONS = f"""\
---
orphan: true
myst:
  enable_extensions: [substitution]
  substitutions: {{team: Our team}}
---
# {{{{ team }}}}

{MKDIR}
"""
INDEX = """\
# Manual

```{include} inside.txt
```
```{literalinclude} /manual/inside.txt
```
```{raw} html
:file: inside.txt
```
```{csv-table}
:file: inside.txt
```
```{eval-rst}
.. include:: inside.txt
.. include:: <isonum.txt>
```
[Download](inside.txt)
"""


def test_a_manual_publishes_only_its_own_files(filled, tmp_path):
    secret = tmp_path / "secret.svg"
    secret.write_text(f'<svg xmlns="http://www.w3.org/2000/svg"><text>{SECRET}</text></svg>')
    way = "../" * 30 + secret.as_posix().lstrip("/")
    words = {"FILE": way, "URL": secret.as_uri(), "ABSOLUTE": str(secret)}
    words |= {"SPLIT": way.replace("../", "..\n   /"), "QUOTED": way.replace(".", "%2e")}
    pages = dict(OTHER_PAGES)
    for number, (name, argument, option) in enumerate(DIRECTIVES):
        pages[f"m{number}.md"] = f"```{{{name}}} {argument}\n{option}\n```"
        pages[f"r{number}.rst"] = f".. {name}:: {argument}\n   {option}"
    for name, text in {**pages, "embedded.md": EMBEDDED}.items():
        for word, value in words.items():
            text = text.replace(word, value)
        filled.write(f"docs/{name}", f"Title\n=====\n\n{text}\n".encode())
    filled.write("docs/index.md", INDEX)
    filled.write("docs/inside.txt", "Our own words.\n")
    filled.write("docs/keys.md", SUBSTITUTIONS)
    for module in ("planted.py", "docs/conf.py"):
        filled.write(module, "import os; os.mkdir('ran')")
    filled.write("mappings/_config.yaml", "manual: docs\n")
    path = {"PYTHONPATH": os.pathsep.join([os.environ.get("PYTHONPATH", "."), "."])}
    warnings = filled.mapdoc("html", "--out", "out", expect=1, env=path).stderr

    published = filled.files("out")
    assert [name for name, content in published.items() if SECRET.encode() in content] == []
    assert SECRET not in warnings and not (filled.root / "ran").exists()
    refusals = [line for line in warnings.splitlines() if "toctree" not in line]
    unplaced = [name for name in pages if not any(f"docs/{name}:4:" in line for line in refusals)]
    assert set(unplaced) <= {"nested.md", "module.md"}, warnings
    assert all(
        f"docs/{place}" in warnings for place in ("nested.md:5:", "module.md:5:", "keys.md:9:")
    )
    assert "docs/index.md" not in warnings
    assert filled.read("out/manual/index.html").count("Our own words.") == 5
    assert any(name.startswith("_downloads/") for name in published)
    assert "Our team" in filled.read("out/manual/keys.html")
