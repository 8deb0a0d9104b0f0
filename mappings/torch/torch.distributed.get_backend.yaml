api: torch.distributed.get_backend
description:
  zh: 进程组所用通信后端的名字。
  en: The name of a group's communication backend.
signature: (group=None)
paddle:
  api: paddle.distributed.get_backend
  signature: (group=None)
recipe: paddle.distributed.get_backend(group).lower()
params:
  - torch: group
    paddle: group
    note:
      zh: 要查询的进程组，不指定时为全局进程组。
      en: The group to ask about; the global group by default.
returns:
  action: rewrite
  note:
    zh: PyTorch 给出小写的名字，Paddle 的文档给出的是大写的 `'NCCL'`。
    en: PyTorch gives the name in lower case; Paddle documents it in upper case, as `'NCCL'`.
examples:
  - for: [returns]
    torch: result = torch.distributed.get_backend() == 'nccl'
    paddle: result = paddle.distributed.get_backend().lower() == 'nccl'
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
