-- A day's work at the source. DemoCommand says in words what happens here.

-- Inserts on all three levels: a new tier, its first member, and her order.
INSERT INTO vip VALUES (4, 'Platinum', 0.2);
INSERT INTO user1 VALUES (61, 'demo-user-061', 4, DATE '2013-04-01');
INSERT INTO ordersheet VALUES (1001, 61, 4, NULL, NULL, TIMESTAMP '2013-04-01 09:30:00', 120, 42);

-- Updates. The two of one row travel as one.
UPDATE ordersheet SET consignment_id = 190 WHERE order_id BETWEEN 951 AND 955;
UPDATE goodssort SET rate_per_kg = 0.4 WHERE sort_id = 4;
UPDATE goodssort SET name = 'Aged vinegar', name_zh = '老陈醋' WHERE sort_id = 4;

-- A key changes.
UPDATE truckinfo SET truck_id = 124 WHERE truck_id = 24;

-- Deletes across levels: a station after its distances, and a user, whose roles go by cascade.
DELETE FROM distance WHERE 8 IN (from_station, to_station);
DELETE FROM station WHERE station_id = 8;
DELETE FROM ordersheet WHERE user_id = 12;
DELETE FROM user1 WHERE user_id = 12;
