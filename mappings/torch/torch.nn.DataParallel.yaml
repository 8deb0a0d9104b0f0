api: torch.nn.DataParallel
description:
  zh: 在一个进程内把每批数据切给多块 GPU 并行计算。
  en: Splits each batch across several GPUs within one process.
signature: (module, device_ids=None, output_device=None, dim=0)
paddle:
  api: paddle.DataParallel
  signature: (layers, strategy=None, comm_buffer_size=25, last_comm_buffer_size=1, find_unused_parameters=False, group=None)
recipe: paddle.DataParallel(module)
composite: true
prose:
  zh: Paddle 没有单进程的多卡并行，需改为每块 GPU 一个进程，由 `paddle.distributed.launch` 启动；`device_ids` 改为它的 `--gpus`。
  en: Paddle cannot use several GPUs from one process. Run a process for each GPU, started by `paddle.distributed.launch`, whose `--gpus` takes the place of `device_ids`.
examples:
  - torch: model = torch.nn.DataParallel(nn.Linear(3, 4).cuda(), device_ids=[0, 1])
    paddle: |-
      # python -m paddle.distributed.launch --gpus 0,1 train.py
      paddle.distributed.init_parallel_env()
      model = paddle.DataParallel(nn.Linear(3, 4))
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
caveats:
  - note:
      zh: '`paddle.DataParallel` 不切分输入：要用 `paddle.io.DistributedBatchSampler` 给各进程分配数据，并把批量大小除以 GPU 个数。'
      en: '`paddle.DataParallel` does not split its input. Share the data out with `paddle.io.DistributedBatchSampler`, and divide the batch size by the number of GPUs.'
