-- One request to a table: a hash of its values, and a sorted set of when each expires.
-- The clock is the store's, so replicas need not agree on the time. '' stands for no value.
-- It answers with the old value, whether it swapped, how long it stays full, its size, and a list.
local values, expiries = KEYS[1], KEYS[2]
local verb, key, expected, value = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local lifetime, bound = tonumber(ARGV[5]), tonumber(ARGV[6])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function remove(name)
  redis.call('HDEL', values, name)
  redis.call('ZREM', expiries, name)
end

local function expiry_at(rank)
  return tonumber(redis.call('ZRANGE', expiries, rank, rank, 'WITHSCORES')[2])
end

for _, name in ipairs(redis.call('ZRANGEBYSCORE', expiries, '-inf', now)) do
  remove(name)
end

local old = redis.call('HGET', values, key) or ''
local reply = {old, 0, 0, redis.call('ZCARD', expiries)}
if verb == 'take' then
  remove(key)
elseif verb == 'list' then
  for _, name in ipairs(redis.call('ZRANGE', expiries, 0, bound - 1)) do
    table.insert(reply, name)
    table.insert(reply, redis.call('HGET', values, name) or '')
  end
elseif verb == 'swap' and old == expected then
  if value == '' then
    remove(key)
    reply[2] = 1
  elseif old == '' and reply[4] >= bound then
    reply[3] = expiry_at(0) - now
  else
    redis.call('ZADD', expiries, now + lifetime, key)
    redis.call('HSET', values, key, value)
    redis.call('PEXPIRE', values, expiry_at(-1) - now)
    redis.call('PEXPIRE', expiries, expiry_at(-1) - now)
    reply[2] = 1
  end
end
return reply
