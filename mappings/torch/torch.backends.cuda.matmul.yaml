api: torch.backends.cuda.matmul
description:
  zh: CUDA 上矩阵乘法的精度设置。
  en: The precision settings of matrix products on CUDA.
state: missing
reason:
  zh: Paddle 没有公开的同类属性。要禁用 TF32，在启动前设置 NVIDIA 的环境变量 `NVIDIA_TF32_OVERRIDE=0`；只为提速而开启它的语句可以删去。
  en: Paddle has no public attribute for this. To forbid TF32, set NVIDIA's variable `NVIDIA_TF32_OVERRIDE=0` before the start; delete a line that only turns it on for speed.
