api: torch.distributed.tensor.Partial
description:
  zh: 各进程存的是尚未归约的部分结果。
  en: Each process holds a partial result, not yet reduced.
signature: (reduce_op='sum')
recipe: paddle.distributed.Partial(paddle.distributed.ReduceType.kRedSum) if reduce_op == 'sum' else ...
