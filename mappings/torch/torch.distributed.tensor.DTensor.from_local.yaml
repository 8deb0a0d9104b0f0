api: torch.distributed.tensor.DTensor.from_local
description:
  zh: 由各进程自己的那一片构成分布式 Tensor。
  en: Builds a distributed tensor from each process's own piece.
signature: (local_tensor, device_mesh=None, placements=None, *, run_check=False, shape=None, stride=None, grad_placements=None)
headline: [device_mesh, placements]
recipe: '... if device_mesh is None or placements is None else paddle.distributed.auto_parallel.api.dtensor_from_local(local_tensor, device_mesh, list(placements))'
examples:
  - torch: |-
      from torch.distributed.tensor import DTensor, Shard

      mesh = torch.distributed.DeviceMesh('cuda', [0, 1])
      x = DTensor.from_local(torch.ones(2, 2), mesh, [Shard(0)])
    paddle: |-
      import paddle.distributed as dist

      mesh = dist.ProcessMesh([0, 1])
      x = dist.auto_parallel.api.dtensor_from_local(paddle.ones([2, 2]), mesh, [dist.Shard(0)])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
