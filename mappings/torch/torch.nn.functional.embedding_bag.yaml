api: torch.nn.functional.embedding_bag
description:
  zh: 查出每一袋编号的向量，并在袋内求和、求平均或取最大值。
  en: Looks up the vectors of each bag of indices and takes their sum, mean or maximum.
signature: (input, weight, offsets=None, max_norm=None, norm_type=2, scale_grad_by_freq=False, mode='mean', sparse=False, per_sample_weights=None, include_last_offset=False, padding_idx=None)
recipe: "{'sum': paddle.sum, 'mean': paddle.mean, 'max': paddle.max}[mode](paddle.nn.functional.embedding(input, weight), axis=1) if offsets is None and per_sample_weights is None and padding_idx is None and max_norm is None and not scale_grad_by_freq else ..."
prose:
  zh: 先用 `paddle.nn.functional.embedding` 查表，再按 `mode`（默认为 `'mean'`）在每一袋内归约。二维的输入每行是一袋；一维的输入由 `offsets` 给出各袋的起点。
  en: Look the rows up with `paddle.nn.functional.embedding`, then reduce each bag as `mode` says (`'mean'` by default). Each row of a 2-D input is a bag; for a 1-D input, `offsets` gives where each bag starts.
examples:
  - title:
      zh: 各袋等长
      en: Bags of equal length
    markdown: true
    setup: |-
      table = torch.randn(5, 3)
      ids = torch.tensor([[1, 2], [4, 0]])
    torch: result = torch.nn.functional.embedding_bag(ids, table, mode='sum')
    paddle: result = paddle.nn.functional.embedding(ids, table).sum(axis=1)
  - title:
      zh: 用 `offsets` 分袋
      en: Bags given by `offsets`
    note:
      zh: "`mode='sum'` 和 `'max'` 分别换成 `segment_sum` 和 `segment_max`。末尾的空袋不会出现在结果中，要自己补零。"
      en: For `mode='sum'` and `'max'` use `segment_sum` and `segment_max`. Empty bags at the end are left out of the result; pad it with zeros.
    markdown: true
    setup: |-
      table = torch.randn(5, 3)
      ids, offsets = torch.tensor([1, 2, 4, 0, 3]), torch.tensor([0, 3])
    torch: result = torch.nn.functional.embedding_bag(ids, table, offsets)
    paddle: |-
      bag = paddle.searchsorted(offsets, paddle.arange(len(ids)), right=True) - 1
      result = paddle.geometric.segment_mean(paddle.nn.functional.embedding(ids, table), bag)
probe:
  calls: ['torch.nn.functional.embedding_bag(torch.tensor([[2, 0], [1, 1]]), sample(3, 2))']
