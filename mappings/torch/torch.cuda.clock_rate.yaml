api: torch.cuda.clock_rate
description:
  zh: GPU 的时钟频率。
  en: A GPU's clock rate.
state: missing
reason:
  zh: Paddle 不读取 GPU 的运行状态。改用 `nvidia-smi`，或 PyTorch 自己也在用的 `pynvml`。
  en: Paddle does not read a GPU's condition. Use `nvidia-smi`, or `pynvml` as PyTorch itself does.
signature: (device=None)
