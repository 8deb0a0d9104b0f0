api: torch.cuda.CUDAGraph
description:
  zh: 录下一串 GPU 内核，以便重放。
  en: Records a series of GPU kernels for replay.
signature: (keep_graph=False, num_rng_states=8)
recipe: paddle.device.cuda.graphs.CUDAGraph()
prose:
  zh: 对应的类在 `paddle.device.cuda.graphs` 中，这个模块要单独导入。录制时用 `capture_begin()` 和 `capture_end()` 代替 `torch.cuda.graph`。
  en: The matching class is in `paddle.device.cuda.graphs`, a module that must be imported by name. To record, use `capture_begin()` and `capture_end()` in place of `torch.cuda.graph`.
examples:
  - torch: |-
      x = torch.ones(2, device='cuda')
      graph = torch.cuda.CUDAGraph()
      with torch.cuda.graph(graph):
          result = x * 2
      graph.replay()
    paddle: |-
      import paddle.device.cuda.graphs

      x = paddle.ones([2])
      graph = paddle.device.cuda.graphs.CUDAGraph()
      graph.capture_begin()
      result = x * 2
      graph.capture_end()
      graph.replay()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
