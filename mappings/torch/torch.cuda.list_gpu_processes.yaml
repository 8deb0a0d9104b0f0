api: torch.cuda.list_gpu_processes
description:
  zh: 列出正在使用 GPU 的进程。
  en: Lists the processes that use a GPU.
state: missing
reason:
  zh: Paddle 不读取 GPU 的运行状态。改用 `nvidia-smi`，或 PyTorch 自己也在用的 `pynvml`。
  en: Paddle does not read a GPU's condition. Use `nvidia-smi`, or `pynvml` as PyTorch itself does.
signature: (device=None)
