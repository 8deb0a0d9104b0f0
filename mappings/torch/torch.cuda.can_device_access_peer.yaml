api: torch.cuda.can_device_access_peer
description:
  zh: 一块 GPU 能否直接访问另一块。
  en: Whether one GPU can reach another directly.
state: missing
reason:
  zh: Paddle 不读取 GPU 的运行状态。改用 `nvidia-smi`，或 PyTorch 自己也在用的 `pynvml`。
  en: Paddle does not read a GPU's condition. Use `nvidia-smi`, or `pynvml` as PyTorch itself does.
signature: (device, peer_device)
