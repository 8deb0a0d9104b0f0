"""Pages and records for the tests of the reader, `import` and `render`."""

from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import resolve
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.source import Source
from mapdoc.observed.evidence import Evidence
from mapdoc.records.glossary import Glossary
from mapdoc.records.reader import read_record
from mapdoc.records.writer import to_yaml
from mapdoc.upstream.grammar import EXPORT_FILE, INDEX_FILE
from mapdoc.upstream.importer.corpus import import_entry
from mapdoc.upstream.importer.pages import import_page
from mapdoc.upstream.importer.report import ImportReport
from mapdoc.upstream.read.index import read_index
from mapdoc.upstream.read.reader import read_page
from mapdoc.upstream.render.files import PageRenderer, render_apis

PAGE = """\
##  [torch 参数更多 ] torch.roll\\_by

### [torch.roll\\_by](https://example.org/roll_by.html#a(b))

```python
torch.roll_by(input,
              step=1,
              *,
              out=None)
```

### [paddle.shift]()

``` python
paddle.shift(x, step=1, fill=0, name=None)
```

PyTorch 相比 Paddle 支持更多其他参数，移出边界的元素会绕回，具体如下：

### 参数映射

| PyTorch | PaddlePaddle | 备注 |
| ------- | ------------ | ---- |
| <font color='red'> input </font> | <font color='red'> x </font> | 数据 ，仅参数名不一致。 |
| step | step | 每次移动几格。 |
| out | - | 存放结果的位置，Paddle 无此参数，需要转写。 |
| - | fill | 空位填入的数。PyTorch 无此参数，Paddle 保持默认即可。 |

### 转写示例

#### out：写入已有的变量

```python
# Pytorch 写法:
torch.roll_by(a, out=b)

# Paddle 写法
paddle.assign(paddle.shift(a), b)
```
"""


def page_with(rows, torch="(a)", paddle="(a)", label="torch 参数更多", summary="", examples=""):
    return (
        f"## [ {label} ]torch.f\n\n### [torch.f](https://example.org/f)\n\n"
        f"```python\ntorch.f{torch}\n```\n\n### [paddle.g](https://example.org/g)\n\n"
        f"```python\npaddle.g{paddle}\n```\n\n{summary}\n\n### 参数映射\n\n"
        f"| PyTorch | PaddlePaddle | 备注 |\n|---|---|---|\n{rows}\n\n{examples}"
    )


def read(text, path="torch.f.md"):
    return read_page(Source(path, text))


def imported(text, path="torch.f.md"):
    """The page's record, and the findings."""
    page = read(text, path)
    report = ImportReport(page.source)
    return import_page(page, Glossary(), report), report.findings


def stored(record):
    """The record as it reads back from its file."""
    again, findings = read_record(Source("record.yaml", to_yaml(record)))
    assert findings == []
    return again


def rendered(*records):
    """The pages and the index, by path."""
    catalogue = Catalogue(resolve(stored(record), "", Glossary()) for record in records)
    apis = [
        Resolved(mapping, catalogue.canonical(api) or mapping, Evidence("never-run"))
        for api, mapping in catalogue.mappings.items()
    ]
    files = render_apis(apis, catalogue.mappings, PageRenderer(Glossary(), None, "zh", None)).files
    del files[EXPORT_FILE]
    return files


def reimported(files):
    index = Source(INDEX_FILE, files[INDEX_FILE])
    entries, problems = read_index(index)
    assert problems == []
    records = [
        import_entry(entry, ImportReport(index)) for entry in entries if not entry.category.folder
    ]
    return records + [imported(text, path)[0] for path, text in files.items() if path != INDEX_FILE]


def tree(folder):
    """The visible files below a folder, with their bytes."""
    files = (file for file in folder.rglob("*") if file.is_file() and file.name[0] != ".")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
