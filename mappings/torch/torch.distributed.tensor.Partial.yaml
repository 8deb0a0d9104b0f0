api: torch.distributed.tensor.Partial
description:
  zh: 分布式 Tensor 的一种放置方式：各进程存的是尚未归约的部分结果。
  en: 'A placement of a distributed tensor: each process holds a partial result, not yet reduced.'
signature: (reduce_op='sum')
paddle:
  api: paddle.distributed.Partial
  signature: (reduce_type=ReduceType.kRedSum)
recipe: paddle.distributed.Partial(paddle.distributed.ReduceType.kRedSum if reduce_op == 'sum' else paddle.distributed.ReduceType.kRedAvg if reduce_op == 'avg' else paddle.distributed.ReduceType.kRedMax if reduce_op == 'max' else paddle.distributed.ReduceType.kRedMin if reduce_op == 'min' else paddle.distributed.ReduceType.kRedProd if reduce_op == 'product' else ...)
params:
  - torch: reduce_op
    paddle: reduce_type
    differs: type
    same_default: true
    note:
      zh: 归约方式；PyTorch 的 `'sum'`、`'avg'`、`'max'`、`'min'`、`'product'` 依次是 Paddle 中 `ReduceType` 的 `kRedSum`、`kRedAvg`、`kRedMax`、`kRedMin`、`kRedProd`。
      en: How to reduce; PyTorch's `'sum'`, `'avg'`, `'max'`, `'min'` and `'product'` are `kRedSum`, `kRedAvg`, `kRedMax`, `kRedMin` and `kRedProd` of Paddle's `ReduceType`.
examples:
  - for: [reduce_op]
    torch: |-
      from torch.distributed.tensor import Partial

      placement = Partial('max')
    paddle: placement = paddle.distributed.Partial(paddle.distributed.ReduceType.kRedMax)
    skip:
      zh: 两边得到的是各自的放置对象，无从比较。
      en: Each side gives its own placement object, so they cannot be compared.
