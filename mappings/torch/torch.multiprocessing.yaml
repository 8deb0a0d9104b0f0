api: torch.multiprocessing
description:
  zh: 能在进程之间共享 Tensor 的 `multiprocessing`。
  en: A `multiprocessing` that shares tensors between processes.
state: missing
reason:
  zh: 改用标准库 `multiprocessing` 中的同名对象，进程之间传 NumPy 数组；启动多卡训练用 `paddle.distributed.spawn`。在 Linux 上，导入 `paddle.incubate.multiprocessing` 之后也可以传 Tensor。
  en: Use the same name from the standard library's `multiprocessing`, and pass NumPy arrays between processes; to start training on several GPUs, use `paddle.distributed.spawn`. On Linux, importing `paddle.incubate.multiprocessing` lets you pass tensors too.
