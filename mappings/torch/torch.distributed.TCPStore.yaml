api: torch.distributed.TCPStore
description:
  zh: 通过 TCP 访问的键值存储。
  en: A key-value store over TCP.
state: missing
reason:
  zh: Paddle 的进程会合由 `python -m paddle.distributed.launch` 和 `paddle.distributed.init_parallel_env` 自行完成，没有公开的键值存储。交换少量数据用 `paddle.distributed.broadcast_object_list`。
  en: In Paddle, `python -m paddle.distributed.launch` and `paddle.distributed.init_parallel_env` bring the processes together, with no public key-value store. To exchange a little data, use `paddle.distributed.broadcast_object_list`.
