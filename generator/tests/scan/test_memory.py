"""A file's tree is freed as its scan ends. The cycle collector would take a tenth of the time."""

import gc

from mapdoc.scan.uses import scan_file

from .conftest import reference

CODE = """\
import torch
class Net(torch.nn.Module):
    def __init__(self, m):
        self.norm = torch.nn.BatchNorm2d(3, momentum=m)
    def forward(self, x: torch.Tensor):
        return self.norm(x).add(1) * (x > 0)
"""


def test_no_cycle_holds_a_files_tree(tmp_path):
    path = tmp_path / "net.py"
    path.write_text(CODE + "a = b\n" * 1000)
    scan_file(reference(), str(path))
    gc.collect()
    gc.disable()
    try:
        assert scan_file(reference(), str(path)).uses
        assert gc.collect() < 1000
    finally:
        gc.enable()
