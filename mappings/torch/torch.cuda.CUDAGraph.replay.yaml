api: torch.cuda.CUDAGraph.replay
description:
  zh: 重放录下的内核。
  en: Replays the recorded kernels.
signature: ()
recipe: self.replay()
