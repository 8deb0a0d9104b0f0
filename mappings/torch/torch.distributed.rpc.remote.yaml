api: torch.distributed.rpc.remote
description:
  zh: 在另一个进程中执行函数，返回对结果的远程引用。
  en: Runs a function in another process and returns a remote reference to its result.
signature: (to, func, args=None, kwargs=None, timeout=-1.0)
paddle:
  api: paddle.distributed.rpc.rpc_async
  signature: (to, fn, args=None, kwargs=None, timeout=-1)
params:
  - torch: to
    paddle: to
    note:
      zh: 目标进程的名字；Paddle 只接受名字，不接受编号。
      en: The target worker's name; Paddle takes names only, not ranks.
  - torch: func
    paddle: fn
    note:
      zh: 要在对方进程中执行的函数。
      en: The function to run there.
  - torch: args
    paddle: args
    note:
      zh: 传给该函数的位置参数。
      en: Its positional arguments.
  - torch: kwargs
    paddle: kwargs
    note:
      zh: 传给该函数的关键字参数。
      en: Its keyword arguments.
  - torch: timeout
    paddle: timeout
    note:
      zh: 等待的秒数；取默认值时 PyTorch 沿用初始化时的设置，Paddle 不限时。
      en: Seconds to wait. By default PyTorch uses the limit set at initialisation, and Paddle has none.
returns:
  action: rewrite
  note:
    zh: Paddle 没有远程引用：结果总会传回调用方，用 `wait` 取得。
    en: 'Paddle has no remote references: the result always comes back to the caller, through `wait`.'
examples:
  - for: [returns]
    torch: result = torch.distributed.rpc.remote('worker1', max, args=(2, 3)).to_here()
    paddle: result = paddle.distributed.rpc.rpc_async('worker1', max, args=(2, 3)).wait()
    skip:
      zh: 需要多个进程。
      en: Needs several processes.
