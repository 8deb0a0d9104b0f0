api: torch.cuda.memory_usage
description:
  zh: 显存忙于读写的时间比例。
  en: The share of time for which GPU memory was read or written.
state: missing
reason:
  zh: Paddle 不读取 GPU 的运行状态。改用 `nvidia-smi`，或 PyTorch 自己也在用的 `pynvml`。
  en: Paddle does not read a GPU's condition. Use `nvidia-smi`, or `pynvml` as PyTorch itself does.
signature: (device=None)
