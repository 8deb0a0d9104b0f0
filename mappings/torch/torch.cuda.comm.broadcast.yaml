api: torch.cuda.comm.broadcast
description:
  zh: 在一个进程内把 Tensor 复制到多块 GPU 上。
  en: Copies a tensor to several GPUs within one process.
signature: (tensor, devices=None, *, out=None)
headline: [devices]
recipe: tuple(tensor.cuda(index) for index in devices) if out is None else ...
examples:
  - note:
      zh: '`paddle.distributed.broadcast` 在进程之间通信，不能代替它。'
      en: '`paddle.distributed.broadcast` communicates between processes, and is no substitute.'
    torch: result = torch.cuda.comm.broadcast(torch.ones(2), devices=[0, 1])
    paddle: |-
      x = paddle.ones([2])
      result = tuple(x.cuda(index) for index in [0, 1])
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
