api: torch.cuda.CUDAGraph
description:
  zh: 录下一串 GPU 内核，以便重放。
  en: Records a series of GPU kernels for replay.
signature: (keep_graph=False, num_rng_states=8)
recipe: paddle.device.cuda.graphs.CUDAGraph()
prose:
  zh: 先执行 `import paddle.device.cuda.graphs`。录制的写法见 `torch.cuda.graph`。
  en: Run `import paddle.device.cuda.graphs` first. For recording, see `torch.cuda.graph`.
