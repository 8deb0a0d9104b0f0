"""`mapdoc.sphinx` in projects of other people's making, through `sphinx-build`."""

import re
import zlib

import pytest

LERP = """
api: torch.lerp
description: 线性插值 $a_i + w$。
signature: (input, end)
paddle: {api: paddle.lerp, signature: "(x, y)"}
params:
  - {torch: input, paddle: x, note: "起点。\\n第二行。"}
  - {torch: end, paddle: y, note: 终点。}
"""
MARKED_UP = r"""
api: mylib.marked_up
url: javascript:alert(1)
signature: (x='</code><script>alert(1)</script>' ?)
paddle: {api: paddle.f, signature: (x)}
params:
  - {torch: x, paddle: x, note: "<b>x</b> {raw}`y` [^1] ![i](https://example.org/i.png)"}
prose: |
  {{ 7 * 7 }} {% broken {ref}`nowhere` --fix 'quoted' [a](javascript:alert(1))

  % no comment

  (no-target)=

  +++

  ```{include} conf.py
  ```

  :::{raw} html
  <script>alert(3)</script>
  :::

  $\href{javascript:alert(5)}{x}$
"""
ROOT = """
Home
====

See :py:obj:`torch.lerp`, :py:func:`torch.mix` and :py:obj:`torch.vmap`.
"""
EAGER_SETTINGS = """
import jinja2

extensions = ["mapdoc.sphinx", "myst_parser", "sphinx.ext.autosectionlabel"]
myst_enable_extensions = ["colon_fence", "substitution", "dollarmath", "html_image"]

def render(app, name, source):
    source[0] = jinja2.Template(source[0]).render()

def setup(app):
    app.connect("source-read", render)
"""


@pytest.fixture
def docs(project):
    project.record(LERP)
    project.record(MARKED_UP)
    project.record("api: torch.mix\nalias_of: torch.lerp\n")
    project.record("api: torch.vmap\nstate: missing\nreason: 请写循环。\n")
    project.record("api: torch.now\nsignature: ()\npaddle: {api: paddle.now, signature: (a=1)}\n")
    project.record("api: torch.same\nsignature: ()\npaddle: {api: paddle.same, signature: ()}\n")
    project.write("docs/conf.py", 'extensions = ["mapdoc.sphinx"]\nhtml_theme = "furo"\n')
    project.write("docs/index.rst", ROOT)
    return project


def build(project, builder, *options, out="out", expect=0):
    arguments = ("-W", "--no-color", "-b", builder, *options, "docs", out)
    return project.run("sphinx-build", *arguments, expect=expect)


def test_one_line_gives_pages_and_references_in_furo(docs):
    docs.write("docs/README.md", "No part of the documentation.")
    before = docs.files()
    build(docs, "html", "-n", "-j", "2")
    home = docs.read("out/index.html")
    for name in ("index", "api/torch.lerp", "api/torch.mix", "api/torch.vmap"):
        assert f'href="api_difference/{name}.html"' in home
    page = docs.read("out/api_difference/api/torch.lerp.html")
    assert "furo.css" in page and "<math" in page and "<table" in page
    assert re.search("<h1>.*torch.lerp", page) and "起点。<br />" in page
    for name in ("lerp", "mix", "same"):
        labelled = docs.read(f"out/api_difference/api/torch.{name}.html")
        assert re.search("</h1>\\s*<p>未验证：没有运行过", labelled), name
    assert "未验证" not in docs.read("out/api_difference/api/torch.vmap.html")
    assert 'href="torch.lerp.html"' in docs.read("out/api_difference/api/torch.mix.html")
    assert "请写循环。" in docs.read("out/api_difference/api/torch.vmap.html")
    assert "paddle.same()" in docs.read("out/api_difference/api/torch.same.html")
    namespace = docs.read("out/api_difference/namespace/torch.html")
    assert "../api/torch.lerp.html" in namespace
    assert "<p>未验证</p></td>" in namespace and "未验证：没有运行过" in namespace
    assert "torch.mix" not in page, "a sidebar with every API makes the build quadratic"
    assert {path: data for path, data in docs.files().items() if path[:4] != "out/"} == before


@pytest.mark.parametrize(
    ("builder", "file"),
    [
        ("text", "api_difference/api/torch.lerp.txt"),
        ("man", "projectnamenotset.1"),
        ("latex", "projectnamenotset.tex"),
    ],
)
def test_other_builders_have_the_table_and_the_formula(docs, builder, file):
    docs.write("docs/conf.py", 'extensions = ["mapdoc.sphinx"]\nversion = release = "1"\n')
    build(docs, builder)
    text = docs.read(f"out/{file}")
    assert "终点" in text and "i + w" in text and "<math" not in text


def test_a_records_text_stays_text_whatever_the_project_enables(docs):
    docs.write("docs/conf.py", EAGER_SETTINGS)
    build(docs, "html")
    page = docs.read("out/api_difference/api/mylib.marked_up.html")
    body = page[page.index("<h1>") : page.index("sphinxsidebar")]
    for written in ("{{ 7 * 7 }} {% broken {ref}", "--fix 'quoted'", "% no comment", "[^1]"):
        assert written in body
    for written in ("(no-target)=", "+++", ":::{raw} html", "&lt;b&gt;x&lt;/b&gt;"):
        assert written in body
    assert not re.search('<script|<img|<b>|="javascript|jinja2|mathjax', body)


def test_a_rebuild_reads_only_what_changed_and_follows_the_records(docs):
    # With no `exclude_patterns`, Sphinx searches this folder for sources too.
    out = "docs/_build"
    docs.write("docs/index.rst", f"{ROOT}\nSoon :py:obj:`torch.new`.\n")
    build(docs, "html", out=out)
    assert "0 added, 0 changed, 0 removed" in build(docs, "html", out=out).stdout
    docs.record(LERP.replace("终点", "末端"))
    assert "0 added, 1 changed, 0 removed" in build(docs, "html", out=out).stdout
    assert "末端" in docs.read(f"{out}/api_difference/api/torch.lerp.html")

    docs.record("api: torch.new\nalias_of: torch.lerp\n")
    (docs.root / "mappings/torch/torch.vmap.yaml").unlink()
    build(docs, "html", out=out)
    home = docs.read(f"{out}/index.html")
    assert "api/torch.new.html" in home and "api/torch.vmap.html" not in home


def test_a_markdown_project_places_the_index_and_describes_an_api_itself(docs):
    (docs.root / "docs/index.rst").unlink()
    docs.write("docs/conf.py", 'extensions = ["mapdoc.sphinx"]\nmapdoc_folder = "moving/diff"\n')
    docs.write("docs/index.md", "# Home\n\n{py:obj}`torch.lerp`\n\n```{toctree}\nown\n```\n")
    docs.write("docs/own.md", "# Own\n")
    build(docs, "html")
    assert 'href="moving/diff/api/torch.lerp.html"' in docs.read("out/index.html")

    own = "# Own\n\n```{py:function} torch.lerp(a)\n```\n\n```{toctree}\nmoving/diff/index\n```\n"
    docs.write("docs/own.md", own)
    build(docs, "html")
    home = docs.read("out/index.html")
    assert 'href="own.html#torch.lerp"' in home
    assert not re.search('toctree-l1"><a[^>]*moving/diff/index', home)


def test_a_faulty_record_is_a_warning_with_its_line(docs):
    docs.record("api: torch.bad\n\tnote: x\n")
    assert "torch.bad.yaml:2: WARNING: format/" in build(docs, "text", expect=1).stderr
    assert "终点" in docs.read("out/api_difference/api/torch.lerp.txt")


def test_what_stops_the_extension_is_named(docs):
    docs.write("docs/api_difference/index.rst", "Mine\n====\n")
    assert "Set `mapdoc_folder`" in build(docs, "text", expect=2).stderr
    (docs.root / "mappings").rename(docs.root / "elsewhere")
    assert "no `mappings` folder" in build(docs, "text", expect=2).stderr


TORCH_MANUAL = "https://torch.invalid/"
INVENTORY = """\
torch.lerp py:function 1 lerp.html#$ -
torch.Tensor py:class 1 tensors.html#$ -
torch.nn py:module 0 nn.html#module-$ -
torch.nn std:label -1 nn.html#$ torch.nn
"""
OWN_LINKS = """
Home
====

.. py:function:: mine.f(x: torch.Tensor, y: list[torch.Tensor | None]) -> torch.Tensor

   :param torch.Tensor x: One.
   :rtype: torch.Tensor

.. py:class:: mine.Tensor(torch.Tensor)

.. py:data:: mine.ZERO
   :type: torch.Tensor

:py:obj:`torch.lerp` :func:`torch.lerp` :class:`~torch.Tensor` :any:`torch.lerp`
:any:`Tensor` :class:`.Tensor` :any:`torch.nn` :ref:`torch.nn` :external:py:obj:`torch.lerp`

.. currentmodule:: torch

:func:`lerp`

.. toctree::

   more
"""


@pytest.fixture
def linked(docs):
    """A project that links to torch's manual, through an inventory on disk."""
    docs.record("api: torch.Tensor\nstate: missing\n")
    docs.record("api: torch.nn.Fold\nstate: missing\n")
    header = b"# Sphinx inventory version 2\n# Project: torch\n# Version: 1\n# zlib\n"
    docs.write("docs/torch.inv", header + zlib.compress(INVENTORY.encode()))
    docs.write(
        "docs/conf.py",
        'extensions = ["mapdoc.sphinx", "myst_parser", "sphinx.ext.autosectionlabel",'
        ' "sphinx.ext.intersphinx"]\n'
        f'intersphinx_mapping = {{"torch": ("{TORCH_MANUAL}", "torch.inv")}}\n',
    )
    return docs


def links_in(project, page):
    """The targets of the cross-references in a page's body."""
    body = project.read(page).partition('role="main"')[2].partition("toctree-wrapper")[0]
    return re.findall(r'class="reference \w+" href="([^"]*)"', body.partition("sphinxsidebar")[0])


def test_every_link_that_a_project_had_keeps_its_target(linked):
    linked.write("docs/index.rst", OWN_LINKS)
    linked.write("docs/more.md", "# More\n\n[a](#torch.lerp) {py:class}`torch.Tensor`\n")
    build(linked, "html", out="with")
    linked.write("docs/conf.py", linked.read("docs/conf.py").replace('"mapdoc.sphinx", ', ""))
    build(linked, "html", out="without")
    for page, count in (("index.html", 13), ("more.html", 2)):
        before = links_in(linked, f"without/{page}")
        assert sum(link.startswith(TORCH_MANUAL) for link in before) >= count
        assert links_in(linked, f"with/{page}") == before
    # Nor does a third project that links to both manuals find torch's names here.
    entries = zlib.decompress(linked.files("with")["objects.inv"].split(b"\n", 4)[4]).decode()
    assert not re.search("(?m)^torch", entries)


def test_the_role_always_leads_to_the_mapping_and_other_roles_where_nothing_else_does(linked):
    references = (
        ":mapdoc:`torch.lerp` :mapdoc:`it <torch.Tensor>` :obj:`torch.mix` :any:`torch.now`"
    )
    scoped = ".. currentmodule:: torch\n\n:func:`vmap`\n\n.. toctree::\n\n   more\n"
    linked.write("docs/index.rst", f"Home\n====\n\n{references}\n\n{scoped}")
    linked.write("docs/more.md", "# More\n\n{mapdoc}`torch.lerp`\n")
    build(linked, "html", "-n")
    names = ("lerp", "Tensor__upper", "mix", "now", "vmap")
    pages = [f"api_difference/api/torch.{name}.html" for name in names]
    assert links_in(linked, "out/index.html") == pages
    assert links_in(linked, "out/more.html") == pages[:1]

    linked.write("docs/more.md", "# More\n\n{mapdoc}`torch.nope`\n")
    warning = build(linked, "html", expect=1).stderr
    assert "more.md:3" in warning and "not found: torch.nope" in warning
