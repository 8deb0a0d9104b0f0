api: torch.distributed.get_backend_impl
description:
  zh: 返回进程组的后端对象。
  en: Returns a group's back-end object.
state: missing
reason:
  zh: Paddle 按设备自行选择通信后端，也可以用环境变量 `PADDLE_DISTRI_BACKEND` 指定；初始化之后用 `paddle.distributed.get_backend` 查询。
  en: Paddle chooses the back end by the device, or by the variable `PADDLE_DISTRI_BACKEND`; after initialising, ask `paddle.distributed.get_backend`.
signature: (group=None, device=None)
