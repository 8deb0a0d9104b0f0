api: torch.utils.data.BatchSampler
description:
  zh: 把另一个采样器给出的下标分成批次。
  en: Groups another sampler's indices into batches.
signature: (sampler, batch_size, drop_last)
paddle:
  api: paddle.io.BatchSampler
  signature: (dataset=None, sampler=None, shuffle=False, batch_size=1, drop_last=False)
by_keyword: true
params:
  - torch: sampler
    paddle: sampler
    note:
      zh: 逐个给出下标的采样器或可迭代对象。
      en: A sampler or iterable that yields indices one by one.
  - torch: batch_size
    paddle: batch_size
    note:
      zh: 每批的下标个数。
      en: The indices in each batch.
  - torch: drop_last
    paddle: drop_last
    note:
      zh: 是否丢弃最后一个不满的批次。
      en: Whether to drop a last batch that is not full.
  - paddle: dataset
    note:
      zh: 代替 `sampler`，直接对这个数据集采样。
      en: A dataset to sample directly, in place of `sampler`.
  - paddle: shuffle
    note:
      zh: 传入 `dataset` 时是否打乱顺序。
      en: Whether to shuffle when `dataset` is given.
examples:
  - note:
      zh: Paddle 的第一个位置参数是数据集，所以采样器必须按关键字传入。
      en: Paddle's first positional parameter is a dataset, so the sampler must go by keyword.
    torch: result = list(torch.utils.data.BatchSampler([4, 0, 3, 1, 2], 2, False))
    paddle: result = list(paddle.io.BatchSampler(sampler=[4, 0, 3, 1, 2], batch_size=2, drop_last=False))
