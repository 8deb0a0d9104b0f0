api: torch.cuda.can_device_access_peer
description:
  zh: 一块 GPU 能否直接访问另一块。
  en: Whether one GPU can reach another directly.
state: missing
reason:
  zh: Paddle 没有这个查询。用 `nvidia-smi topo -p2p r` 查看哪些 GPU 之间可以直接读取。
  en: Paddle has no such query. `nvidia-smi topo -p2p r` shows which GPUs can read from one another.
signature: (device, peer_device)
