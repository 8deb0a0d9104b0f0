api: torch.distributed.Backend
description:
  zh: 通信后端的名字，如 `Backend.NCCL`，取值都是小写的字符串。
  en: The names of the communication backends, such as `Backend.NCCL`; each is a lower-case string.
signature: (name)
recipe: name.lower()
examples:
  - note:
      zh: Paddle 没有这个类，直接写字符串，如 `'nccl'` 或 `'gloo'`；它没有 MPI 和 UCC 后端。全局进程组的后端由环境变量 `PADDLE_DISTRI_BACKEND` 指定。
      en: "Paddle has no such class: write the string, such as `'nccl'` or `'gloo'`. It has no MPI or UCC backend. The variable `PADDLE_DISTRI_BACKEND` picks the global group's backend."
    torch: group = torch.distributed.new_group([0, 1], backend=torch.distributed.Backend.NCCL)
    paddle: group = paddle.distributed.new_group([0, 1], backend='nccl')
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
