api: torch.distributed.rpc.init_rpc
description:
  zh: 初始化 RPC，让本进程可以收发远程调用。
  en: Initialises RPC so that this process can make and serve remote calls.
signature: (name, backend=None, rank=-1, world_size=None, rpc_backend_options=None)
paddle:
  api: paddle.distributed.rpc.init_rpc
  signature: (name, rank=None, world_size=None, master_endpoint=None)
by_keyword: true
params:
  - torch: name
    paddle: name
    note:
      zh: 本进程独有的名字。
      en: A name unique to this worker.
  - torch: backend
    action: drop
    note:
      zh: RPC 的传输后端。
      en: The RPC transport.
  - torch: rank
    paddle: rank
    same_default: true
    note:
      zh: 本进程的编号。
      en: This worker's rank.
  - torch: world_size
    paddle: world_size
    note:
      zh: 参与的进程个数。
      en: The number of workers.
  - torch: rpc_backend_options
    action: unsupported
    note:
      zh: 后端的线程数、超时等选项。
      en: Backend options such as threads and timeouts.
  - paddle: master_endpoint
    note:
      zh: 主节点的地址和端口。
      en: The master's address and port.
