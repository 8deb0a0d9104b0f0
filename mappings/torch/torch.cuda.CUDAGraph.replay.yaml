api: torch.cuda.CUDAGraph.replay
description:
  zh: 重放录下的内核。
  en: Replays the recorded kernels.
signature: ()
recipe: self.replay()
prose:
  zh: 把图换成 `paddle.device.cuda.graphs.CUDAGraph` 之后，这个方法的写法不变。
  en: Once the graph is a `paddle.device.cuda.graphs.CUDAGraph`, the method is called the same way.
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
