api: torch.distributed.tensor.Partial
description:
  zh: 分布式 Tensor 的一种放置方式：各进程存的是尚未归约的部分结果。
  en: 'A placement of a distributed tensor: each process holds a partial result, not yet reduced.'
signature: (reduce_op='sum')
recipe: paddle.distributed.Partial(paddle.distributed.ReduceType.kRedSum) if reduce_op == 'sum' else ...
prose:
  zh: 改用 `paddle.distributed.Partial`，归约方式由字符串改为 `ReduceType` 的成员：`'sum'`、`'avg'`、`'max'`、`'min'`、`'product'` 依次是 `kRedSum`、`kRedAvg`、`kRedMax`、`kRedMin`、`kRedProd`。
  en: 'Use `paddle.distributed.Partial`, with a member of `ReduceType` for the string: `''sum''`, `''avg''`, `''max''`, `''min''` and `''product''` are `kRedSum`, `kRedAvg`, `kRedMax`, `kRedMin` and `kRedProd`.'
