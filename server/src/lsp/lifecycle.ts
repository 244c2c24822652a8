import { createConnection, ErrorCodes, Message, ResponseError, type Connection } from 'vscode-languageserver/node';

type Stage = 'starting' | 'serving' | 'stopped';

/** A request that comes at the wrong time is sent here in place of its own handler. */
const OUT_OF_TURN = '$/irlens/outOfTurn';

function refusalOf(method: string, stage: Stage): ResponseError | undefined {
  if (stage === 'stopped') return new ResponseError(ErrorCodes.InvalidRequest, 'The server has been shut down');
  if (method === 'initialize')
    return stage === 'serving'
      ? new ResponseError(ErrorCodes.InvalidRequest, 'The server is already initialized')
      : undefined;
  return stage === 'starting'
    ? new ResponseError(ErrorCodes.ServerNotInitialized, 'The server is not initialized')
    : undefined;
}

/**
 * A connection that serves only between `initialize` and `shutdown`, which the library leaves to each server. At any
 * other time a request gets an error, and a notification other than `exit` is dropped.
 */
export function createOrderlyConnection(): Connection {
  let stage: Stage = 'starting';
  const connection = createConnection({
    messageStrategy: {
      handleMessage(message, next) {
        if (Message.isNotification(message) && stage !== 'serving' && message.method !== 'exit') return;
        if (!Message.isRequest(message)) return next(message);
        const refusal = refusalOf(message.method, stage);
        if (refusal) return next({ ...message, method: OUT_OF_TURN, params: { refusal } } as Message);
        stage = message.method === 'shutdown' ? 'stopped' : 'serving';
        return next(message);
      },
    },
  });
  connection.onRequest(OUT_OF_TURN, ({ refusal }: { refusal: ResponseError }) => refusal);
  return connection;
}
