api: torch.nn.EmbeddingBag
description:
  zh: 查表后在每一袋内求和、求平均或取最大值的层。
  en: A layer that looks vectors up and takes the sum, mean or maximum of each bag.
signature: (num_embeddings, embedding_dim, max_norm=None, norm_type=2.0, scale_grad_by_freq=False, mode='mean', sparse=False, _weight=None, include_last_offset=False, padding_idx=None, device=None, dtype=None)
prose:
  zh: 先用 `paddle.nn.Embedding` 查表，再按 `mode`（默认为 `'mean'`）在每一袋内归约。二维的输入每行是一袋；一维的输入由 `offsets` 给出各袋的起点。
  en: Look the rows up with `paddle.nn.Embedding`, then reduce each bag as `mode` says (`'mean'` by default). Each row of a 2-D input is a bag; for a 1-D input, `offsets` gives where each bag starts.
examples:
  - title:
      zh: 各袋等长
      en: Bags of equal length
    markdown: true
    setup: ids = torch.tensor([[1, 2], [4, 0]])
    torch: result = torch.nn.EmbeddingBag(5, 3)(ids)
    paddle: result = paddle.nn.Embedding(5, 3)(ids).mean(axis=1)
  - title:
      zh: 用 `offsets` 分袋
      en: Bags given by `offsets`
    note:
      zh: "`mode='sum'` 和 `'max'` 分别换成 `segment_sum` 和 `segment_max`。末尾的空袋不会出现在结果中，要自己补零。"
      en: For `mode='sum'` and `'max'` use `segment_sum` and `segment_max`. Empty bags at the end are left out of the result; pad it with zeros.
    markdown: true
    setup: ids, offsets = torch.tensor([1, 2, 4, 0, 3]), torch.tensor([0, 3])
    torch: result = torch.nn.EmbeddingBag(5, 3)(ids, offsets)
    paddle: |-
      bag = paddle.searchsorted(offsets, paddle.arange(len(ids)), right=True) - 1
      result = paddle.geometric.segment_mean(paddle.nn.Embedding(5, 3)(ids), bag)
  - title:
      zh: 按 PyTorch 的方式初始化
      en: Initialising as PyTorch does
    torch: |-
      source = torch.nn.EmbeddingBag(1000, 64)
      result = round(float(source.weight.detach().std()), 1)
    paddle: |-
      layer = paddle.nn.Embedding(1000, 64, weight_attr=paddle.nn.initializer.Normal())
      result = round(float(layer.weight.detach().std()), 1)
caveats:
  - note:
      zh: 从头训练时，Paddle 的 Xavier 初始值远小于 PyTorch 的标准正态分布。请传入 `weight_attr=paddle.nn.initializer.Normal()`。
      en: Training from scratch, Paddle starts from Xavier values that are much smaller than PyTorch's standard normal ones. Pass `weight_attr=paddle.nn.initializer.Normal()`.
    shared: embedding_initialisation
    if: _weight is None
