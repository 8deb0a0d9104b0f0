api: torch.cuda.CUDAGraph.replay
description:
  zh: 重放录下的内核。
  en: Replays the recorded kernels.
signature: ()
paddle:
  api: paddle.device.cuda.graphs.CUDAGraph.replay
  signature: ()
recipe: self.replay()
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
