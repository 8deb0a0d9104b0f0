api: torch.distributed.tensor.Replicate
description:
  zh: 每个进程各存一份完整的数据。
  en: Each process holds the whole of the data.
signature: ()
recipe: paddle.distributed.Replicate()
examples:
  - torch: result = torch.distributed.tensor.Replicate().is_replicate()
    paddle: result = paddle.distributed.Replicate().is_replicated()
