api: torch.distributed.rpc.get_worker_info
description:
  zh: 按名字查询一个 RPC 进程的信息。
  en: Looks up an RPC worker by name.
signature: (worker_name=None)
paddle:
  api: paddle.distributed.rpc.get_worker_info
  signature: (name)
params:
  - torch: worker_name
    paddle: name
    differs: usage
    note:
      zh: 要查询的进程名；PyTorch 省略它时查询本进程。
      en: The worker's name; PyTorch defaults to this worker.
examples:
  - for: [worker_name]
    title:
      zh: 省略时查询本进程
      en: Left out, it asks about this process
    note:
      zh: 进程的编号在 PyTorch 中是属性 `id`，在 Paddle 中是 `rank`。
      en: A process’s number is the attribute `id` in PyTorch and `rank` in Paddle.
    torch: result = torch.distributed.rpc.get_worker_info().id
    paddle: result = paddle.distributed.rpc.get_current_worker_info().rank
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
  - torch: result = torch.distributed.rpc.get_worker_info('worker1').id
    paddle: result = paddle.distributed.rpc.get_worker_info('worker1').rank
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
