api: torch.distributed.tensor.DTensor.from_local
description:
  zh: 由各进程自己的那一片构成分布式 Tensor。
  en: Builds a distributed tensor from each process's own piece.
signature: (local_tensor, device_mesh=None, placements=None, *, run_check=False, shape=None, stride=None, grad_placements=None)
headline: [device_mesh, placements]
paddle:
  api: paddle.distributed.auto_parallel.api.dtensor_from_local
  signature: (local_tensor, mesh, placements)
recipe: '... if device_mesh is None or placements is None else paddle.distributed.auto_parallel.api.dtensor_from_local(local_tensor, device_mesh, list(placements))'
params:
  - torch: local_tensor
    paddle: local_tensor
    note:
      zh: 本进程持有的那一片。
      en: The piece that this process holds.
  - torch: device_mesh
    paddle: mesh
    differs: usage
    note:
      zh: 进程网格，在 Paddle 中是 `ProcessMesh`；PyTorch 可以省略，Paddle 必须传入。
      en: The mesh, a `ProcessMesh` in Paddle; PyTorch may leave it out, but Paddle requires it.
  - torch: placements
    paddle: placements
    differs: usage
    note:
      zh: 网格每一维上的放置方式；Paddle 必须传入，且要写成列表。
      en: The placement on each dimension of the mesh; Paddle requires it, as a list.
  - torch: run_check
    action: unsupported
    note:
      zh: 是否检查各进程的数据相互一致，并广播复制的部分。
      en: Whether to check that the processes agree, and broadcast what is replicated.
  - torch: shape
    action: unsupported
    note:
      zh: 完整 Tensor 的形状，各片不等大时要给出。
      en: The shape of the whole tensor, needed when the pieces differ in size.
  - torch: stride
    action: unsupported
    note:
      zh: 完整 Tensor 的步长。
      en: The strides of the whole tensor.
  - torch: grad_placements
    action: unsupported
    note:
      zh: 梯度的放置方式。
      en: The placements of the gradient.
examples:
  - for: [device_mesh, placements]
    torch: |-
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
