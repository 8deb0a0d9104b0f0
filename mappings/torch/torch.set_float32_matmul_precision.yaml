api: torch.set_float32_matmul_precision
description:
  zh: 设置 float32 矩阵乘法内部可以降低多少精度来换取速度。
  en: Sets how much precision a float32 matrix product may give up for speed.
state: removable
reason:
  zh: Paddle 没有对应的函数，要求 `'high'` 或 `'medium'` 的调用只为提速。要在 NVIDIA GPU 上保证 `'highest'`，启动前设置环境变量 `NVIDIA_TF32_OVERRIDE=0`；这里没有在 GPU 上运行过。
  en: Paddle has no such function, and a call that asks for `'high'` or `'medium'` is only for speed. To make sure of `'highest'` on an NVIDIA GPU, start with `NVIDIA_TF32_OVERRIDE=0` in the environment; that was not run here.
