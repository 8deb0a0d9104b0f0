"""A name that gains a twin in other letter case moves, which needs an upgrade step."""

from mapdoc.records.naming import UPPER, api_of_file, namespace_of
from mapdoc.records.project import Project
from mapdoc.views.addresses import Addresses
from support import REPOSITORY

PUBLISHED_WITH_MARK = {
    "api/torch.Tensor",
    "api/torch.Tensor.T",
    "api/torch.cuda.Stream",
    "namespace/torch.Tensor",
    "namespace/torch.autograd.Function",
    "namespace/torch.cuda.Stream",
    "namespace/torch.distributions.Distribution",
    "namespace/torch.optim.Optimizer",
    "namespace/torch.utils.data.DataLoader",
}


def test_no_new_record_moves_a_published_address():
    apis = [api_of_file(path) for path in Project(REPOSITORY).record_paths()]
    addresses = Addresses(apis)
    pages = {*map(addresses.page, apis), *map(addresses.namespace, map(namespace_of, apis))}
    marked = {page.removesuffix(UPPER) for page in pages if page.endswith(UPPER)}
    assert marked == PUBLISHED_WITH_MARK
