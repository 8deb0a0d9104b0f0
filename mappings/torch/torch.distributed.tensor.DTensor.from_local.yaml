api: torch.distributed.tensor.DTensor.from_local
description:
  zh: 由各进程自己的那一片构成分布式 Tensor。
  en: Builds a distributed tensor from each process's own piece.
signature: (local_tensor, device_mesh=None, placements=None, *, run_check=False, shape=None, stride=None, grad_placements=None)
headline: [device_mesh, placements]
recipe: '... if device_mesh is None or placements is None else paddle.distributed.auto_parallel.api.dtensor_from_local(local_tensor, device_mesh, list(placements))'
