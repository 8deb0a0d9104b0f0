api: torch.distributed.tensor.DTensor.redistribute
description:
  zh: 改变数据在各进程上的分布。
  en: Changes how the data lies over the processes.
signature: (device_mesh=None, placements=None, *, async_op=False, forward_dtype=None, backward_dtype=None)
headline: [device_mesh, placements]
recipe: '... if placements is None else paddle.distributed.reshard(self, self.process_mesh if device_mesh is None else device_mesh, list(placements))'
examples:
  - torch: |-
      from torch.distributed.tensor import Replicate, Shard, distribute_tensor

      mesh = torch.distributed.DeviceMesh('cuda', [0, 1])
      x = distribute_tensor(torch.ones(4, 2), mesh, [Shard(0)])
      result = x.redistribute(mesh, [Replicate()])
    paddle: |-
      import paddle.distributed as dist

      mesh = dist.ProcessMesh([0, 1])
      x = dist.shard_tensor(paddle.ones([4, 2]), mesh, [dist.Shard(0)])
      result = dist.reshard(x, mesh, [dist.Replicate()])
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
