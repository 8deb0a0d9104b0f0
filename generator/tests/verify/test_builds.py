"""A CUDA build of torch gives the evidence that a CPU build gives."""

import pytest

pytestmark = pytest.mark.frameworks

# What a CPU build answers.
ANSWERS = {
    "torch.backends.cuda.is_built()": "False",
    "torch.backends.cudnn.is_available()": "False",
    "torch.backends.cudnn.version()": "None",
    "torch.distributed.is_nccl_available()": "False",
    "torch.accelerator.current_accelerator()": "None",
    "torch.version.cuda": "None",
    "from torch.utils.cpp_extension import CUDA_HOME; CUDA_HOME": "None",
    "torch.zeros(1).cuda()": "raises AssertionError: Torch not compiled with CUDA enabled",
}


def test_torch_answers_as_a_cpu_build(new_project):
    project = new_project()
    caveats = [{"note": "说明。", "example": {"torch": code, "paddle": "'x'"}} for code in ANSWERS]
    project.record(f"api: torch.backends.cuda.is_built\ncaveats: {caveats}\n")
    project.verify()
    found = project.evidence("torch.backends.cuda.is_built")["caveats"]
    assert [one["torch_result"] for one in found] == list(ANSWERS.values())
